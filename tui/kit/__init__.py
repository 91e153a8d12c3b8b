"""What features are made of: the stack of screens, forms, prompts and plain mode's console."""
