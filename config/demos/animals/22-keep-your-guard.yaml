format: 1
name: Keep your guard
description: Get into cover, and be left watching the fox.
scenario:
  map: meadow
  units:
    - {id: sorrel, type: rabbit, side: warren, at: [6, 6], facing: S}
    - {id: russet, type: fox, side: hunters, at: [8, 5], facing: SW}
camera: [[2, 4], [9, 8]]
steps:
  - caption: Sorrel wants to slip into the tall grass, and be left facing north-east, towards the fox. It has {sorrel.budget} MP.
    goal: {sorrel.at: [5, 6], sorrel.facing: NE}
