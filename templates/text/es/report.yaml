more: "{count} más"
