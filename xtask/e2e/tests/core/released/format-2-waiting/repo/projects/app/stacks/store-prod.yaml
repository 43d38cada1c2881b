renamedFrom: app/db-prod
resources:
  data: { type: 'test:index:Thing', inputs: { name: data } }
exports: { id: '${data.id}' }
