"""The web page, in Chromium. As a package, so that the browser closes when its tests end."""
