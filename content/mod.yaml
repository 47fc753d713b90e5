id: shrinehold
name: Shrinehold
version: 0.2.0
