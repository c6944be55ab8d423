"""`prove`: whether a scenario notices when the app's writes are refused."""
