"""The rules of play. Each system is one esper processor in one file, in a folder named for its subject.

The packages that hold no system, such as `physics` and `weapons`, are what the systems are built from.
"""
