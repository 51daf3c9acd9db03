# For `clinsim check`. Real stays can lack an age, a complaint and every vital sign.
format: 1
id: nothing-recorded
chart: {}
