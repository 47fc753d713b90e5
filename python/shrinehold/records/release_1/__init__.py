"""Opens what the first release, 0.1.0, stored. Its files hold too little to be read without that release's rules."""
