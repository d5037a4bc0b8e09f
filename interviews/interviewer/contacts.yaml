# Endings that make a bare name a link. With a scheme or a path, any ending does.
domains: [com, org, net, edu, gov, info, io, dev, me, app, co, eu, uk, es, mx, ar, cl, pe, uy, ec]
not_links: [asp.net, vb.net, ado.net, ml.net, socket.io, draw.io]

# "12 Baker Street"
after_a_street: [street, st, road, rd, avenue, ave, lane, drive, boulevard, blvd, way, court, close,
  square, place, terrace, crescent, gardens]

# "Calle Mayor 12"
before_a_street: [calle, c/, avenida, avda., av., paseo, plaza, pza., carretera, ctra., camino,
  carrer, calzada, jirón, pasaje, bulevar, cra.]
