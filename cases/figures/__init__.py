"""What the pages of parties and of people share: figures that link to their cases, and how they are shown."""
