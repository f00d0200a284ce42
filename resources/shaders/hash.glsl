// A number from 0 to 1 for each cell of a grid.
float hashed(vec2 cell) {
    uint bits = (uint(int(cell.x)) * 0x85ebca6bu) ^ (uint(int(cell.y)) * 0xc2b2ae35u);
    bits = (bits ^ (bits >> 15u)) * 0x2c1b3c6du;
    return float(bits >> 16u) / 65535.0;
}
