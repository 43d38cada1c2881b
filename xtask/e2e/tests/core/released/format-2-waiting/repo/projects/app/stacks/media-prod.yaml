resources:
  files: { type: 'test:index:Thing', movedFrom: app/shop-prod, inputs: { name: files } }
exports: { files: '${files.id}' }
