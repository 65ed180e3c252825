"""What the stored games add up to. Each game may have a module of its name here, with one `count`."""
