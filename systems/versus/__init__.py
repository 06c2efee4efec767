"""The rules of versus: two teams of knights, a kill limit and a clock."""
