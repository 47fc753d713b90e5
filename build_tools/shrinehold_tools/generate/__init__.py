"""What is generated for authors: schemas, the reference, the gallery, a new mod and files to translate."""
