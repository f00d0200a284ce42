
uniform mat3 toClip;
out vec3 cornerPixel;
out vec4 cornerAcross;
flat out vec4 cornerFirst, cornerSecond, cornerThird;

void main() {
    Placed placed = placeCorner(vec2(gl_VertexID & 1, gl_VertexID >> 1), gl_InstanceID);
    gl_Position = vec4((toClip * vec3(onCanvas(placed.pixel), 1.0)).xy, 0.0, 1.0);
    cornerPixel = placed.pixel;
    cornerAcross = placed.across;
    cornerFirst = placed.first;
    cornerSecond = placed.second;
    cornerThird = placed.third;
}
