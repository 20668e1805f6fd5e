"""The manual as read-only MCP tools, over stdio."""

from adm.hosts.mcp.server import serve

__all__ = ["serve"]
