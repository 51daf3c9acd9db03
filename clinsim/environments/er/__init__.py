"""The emergency-room encounter."""
