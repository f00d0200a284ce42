// Bullets, the particles of bursts, and lasers are quads. A quad is a record of four vec4s. Each effect has
// one function that places a corner of it, from (0, 0) to (1, 1), and one that shades it, in premultiplied colour.
// Needs: vec4 lookTexel(int index), of the table that core/flight/quad_atlas.h describes;
//        vec4 shapeTexel(ivec2 place); and vec4 bulletRamp(float position, float row).
struct Corner {
    vec2 place;
    vec4 across; // It is interpolated. The others are the same at all four corners.
    vec4 first;
    vec4 second;
    vec4 third;
};

vec2 rotatedBy(vec2 v, vec2 turn) { return v * turn.x + vec2(-v.y, v.x) * turn.y; }

// How a bullet's picture is turned. `facingTurns` is the turn from its heading, and whether it turns at all.
vec2 turnFor(vec2 heading, vec3 facingTurns) { return (facingTurns.z > 0.0) ? rotatedBy(heading, facingTurns.xy) : vec2(1.0, 0.0); }

vec2 atDegrees(float angle) { return vec2(cos(radians(mod(angle, 360.0))), sin(radians(mod(angle, 360.0)))); }

vec2 unitOr(vec2 v, vec2 otherwise) { return (dot(v, v) > 1e-12) ? normalize(v) : otherwise; }

// The direction across a path at a node, lengthened at a bend so that the width holds.
vec2 acrossAt(vec2 before, vec2 node, vec2 after) {
    vec2 arriving = unitOr(node - before, vec2(0.0));
    vec2 leaving = unitOr(after - node, arriving);
    vec2 along = unitOr(arriving + leaving, leaving);
    return vec2(-along.y, along.x) / max(dot(along, leaving), 0.5);
}
