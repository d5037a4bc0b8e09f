"""The MCP server. Only `views` is imported at start-up; the SDK loads on first use."""
