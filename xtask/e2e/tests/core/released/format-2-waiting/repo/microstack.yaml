organization: my_org
backend: file://../state
environments:
  prod: { protected: true }
