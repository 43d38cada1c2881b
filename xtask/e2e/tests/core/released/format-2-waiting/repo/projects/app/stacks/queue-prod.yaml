resources:
  jobs: { type: 'test:index:Thing', inputs: { name: two } }
exports: { jobs: '${jobs.id}' }
checks:
  answers: { command: ['true'], with: { QUEUE: '${jobs.id}' }, timeoutSeconds: 60 }
