"""HTTP and WebSocket: reading requests, enforcing limits, and serving the page."""
