more: "{count} more"
