"""The web app in which scenarios are written, run, mended and reviewed. Its front end is `web/studio/`."""
