FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run prepare
# Prisma's tools go only with the optional packages. One of those must stay: it lowers the priority of the bots' threads.
RUN mkdir /tmp/kept && cp -r node_modules/@napi-rs/nice* /tmp/kept \
  && npm prune --omit=dev --omit=optional --ignore-scripts \
  && mkdir -p node_modules/@napi-rs && cp -r /tmp/kept/. node_modules/@napi-rs

FROM node:22-bookworm-slim
ENV NODE_ENV=production PAPAYOO_HOST=0.0.0.0 PAPAYOO_PORT=4000 PAPAYOO_DATA=/data
# For the links that the server prints. Give it what you give to `docker run -p`, without the container's own port.
ENV PAPAYOO_PUBLISH=4000
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/bin bin
COPY --from=build /app/dist dist
COPY --from=build /app/prisma prisma
RUN ln -s /app/bin/papayoo.js /usr/local/bin/papayoo && install -d -o node -g node -m 700 /data
USER node
# The signing key, the backups, and the embedded database when DATABASE_URL is not set.
VOLUME /data
EXPOSE 4000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PAPAYOO_PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["papayoo"]
CMD ["serve"]
