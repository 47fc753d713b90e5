from setuptools import setup

setup(package_dir={"godot": "python/godot", "shrinehold": "python/shrinehold", "shrinehold_tools": "build_tools/shrinehold_tools"})
