"""What a realm does at home: producing, building, recruiting and unlocking."""
