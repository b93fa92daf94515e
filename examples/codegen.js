// For GraphQL Code Generator: npx graphql-codegen --config codegen.js
export default {
  schema: 'http://127.0.0.1:4000/graphql',
  documents: ['src/**/*.{graphql,ts,tsx}', '!src/gql/**'],
  generates: {
    'src/gql/': {
      preset: 'client',
      presetConfig: { fragmentMasking: false },
      config: {
        // A scalar that a later release adds is then an error, and not `any`.
        strictScalars: true,
        scalars: { ID: 'string', DateTime: 'string', Card: "`${'S' | 'H' | 'D' | 'C' | 'P'}${number}`" },
        useTypeImports: true,
      },
    },
  },
};
