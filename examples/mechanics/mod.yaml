id: mechanics
name: A Cabinet of Mechanics
version: "1.0"
description: One card for each of many well-known mechanics, each with an example that shows it at work.
