resources:
  cart: { type: 'test:index:Thing', inputs: { value: '${stack:app/media-prod.files}' } }
