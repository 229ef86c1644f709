struct Grid {
  int width, height;
  void fill(float v);
  int size() const;
  int rows();
  int depth();
};
void fill(float v) { v = width * height; } //~ write 'Grid::' before its name; both errors
int size() const { return width * height; } //~ write 'Grid::' before its name; all 3 errors
int Grid::rows() { return height; }
int rows() { return cells; } //~ 'cells' is undefined; !Grid::
int depth() { return layers; } //~ 'layers' is undefined; !Grid::
