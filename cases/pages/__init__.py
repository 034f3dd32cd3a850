"""The site’s pages: views, and the plain values that their templates show."""
