"""The sandbox, and the inspector that any run can show."""
