renamedFrom: app/db-prod
plugins: { test: { server: 'https://plugins.invalid' } }
formerTypes: { 'test:index:Thing': ['test:index:Former'] }
resources:
  db:
    type: 'test:index:Thing'
    protect: true
    inputs: { any: [a.internal, b.test], password: '${secret:app:password}' }
  user: { type: 'test:index:Thing', deletedWith: db, movedFrom: app/api-prod }
  bundle: { type: 'test:index:Bundle', remote: true, inputs: { size: 2 } }
calls:
  login:
    function: 'test:index:Bundle/login'
    arguments: { user: admin, __self__: { fn::resource: { id: '${bundle.id}', urn: '${bundle.urn}' } } }
exports:
  hosts: '${db.any}'
  user: { fn::upper: '${call:login.user}' }
  url: 'db://${db.password}@${db.id}'
