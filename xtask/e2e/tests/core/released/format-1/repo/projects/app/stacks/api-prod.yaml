resources:
  task: { type: 'test:index:Thing', inputs: { name: '${param:image}', value: '${stack:app/db-prod.url}' } }
