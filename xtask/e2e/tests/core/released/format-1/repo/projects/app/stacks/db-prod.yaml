resources:
  group: { type: 'my:test:Group', component: true }
  db:
    type: 'test:index:Thing'
    parent: group
    protect: true
    inputs: { value: 'config:account', password: '${secret:app:password}' }
exports: { url: 'db://${db.password}@${db.id}' }
