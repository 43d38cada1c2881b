resources:
  task:
    type: 'test:index:Thing'
    inputs:
      name: { fn::default: [{ fn::trim: '${param:image}' }, latest] }
      value:
        fn::plain:
          fn::find:
            each: item2
            in: { fn::map: { each: item, in: '${stack:app/store-prod.hosts}', to: 'https://${each:item}' } }
            where: { fn::not: { fn::endsWith: ['${each:item2}', .internal] } }
