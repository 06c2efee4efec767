"""The dash stage: movement that takes over from walking."""
