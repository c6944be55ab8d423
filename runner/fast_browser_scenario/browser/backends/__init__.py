"""What differs between browsers, behind one interface."""
