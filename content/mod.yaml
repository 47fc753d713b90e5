id: shrinehold
name: Shrinehold
version: 0.1.0
