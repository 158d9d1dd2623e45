"""The live table: what the players may see, their page, and the GM's menu."""
