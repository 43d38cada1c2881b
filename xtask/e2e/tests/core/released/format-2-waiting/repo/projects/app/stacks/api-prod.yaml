resources:
  server: { type: 'test:index:Thing', inputs: { value: '${stack:app/store-prod.id}' } }
