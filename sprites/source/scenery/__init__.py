"""The textures and props with which Hexside finishes a plainly painted map, and the kits' tilesets."""
