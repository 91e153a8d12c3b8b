"""Going through a played game: the viewer, and the commentary that stands for it in lines."""
