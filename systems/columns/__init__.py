"""Rules about the columns of a hexagonal board, which rise and sink in waves."""
