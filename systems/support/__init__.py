"""The small ECS kit that every system uses: `System`, `Tick`, ordered queries and random streams."""
