"""What only a browser can do: the DOM, promises, storage, downloads, sound and workers."""
