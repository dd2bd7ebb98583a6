"""The five rate sheets, from Excel or CSV."""
