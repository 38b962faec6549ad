"""The paint kit that all the art is made with: colours, noise, shapes, and a canvas to put them on."""
