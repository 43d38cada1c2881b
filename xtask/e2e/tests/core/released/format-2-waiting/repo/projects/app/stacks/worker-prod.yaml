resources:
  task:
    type: 'test:index:Thing'
    inputs: { value: '${stack:app/queue-prod.jobs}' }
checks:
  runs: { command: ['true'], timeoutSeconds: 60 }
