# What an edit since the last commit has done. With that known, no typo or argument is guessed at.
version: 1
rules:
  - id: removed-declaration
    match: {facts: {changed: ^name$}}
    say: '{message}; {change}'
    note:
      - text: "the parameter '{holder}' has a member of that name"
        when: {facts: {holder: '(?<new>.+)', change: "(?:takes|new parameter)(?:(?! in place of |, and no longer ).)*[ *&]{{new}}'"}}
    explain:
      text: >-
        The last commit, or the revision that the `since` setting names, declares this name, and your
        files no longer do: the declaration was removed or moved, or the #include that brought it.
        Bring the uses up to date, or undo the edit. What stands in its place may not do the same, so
        no fix is offered.
    examples:
      - input: &speed |
          main.cu(2): error: class "Body" has no member "speed"
        files:
          main.cu: &renamed |
            struct Body { float velocity; float speeds; };
            float momentum(Body *body) { return body->speed; }
          'HEAD:main.cu': |
            struct Body { float speed; float speeds; };
            float momentum(Body *body) { return body->speed; }
        expect: ["since HEAD, 'speed' was removed, and 'velocity' stands in its place", "it was 'float speed'"]
        lacks: did you mean
      - input: *speed
        files:
          main.cu: *renamed
          'HEAD:main.cu': |
            struct Wave { float speed; }; struct Body { float velocity; float speeds; };
            float momentum(Body *body) { return body->velocity; }
        matches: false
  - id: changed-parameters
    match: {facts: {changed: ^parameters$, call-fault: '^(?:count|skip)$'}}
    say: "the {action} of '{called}' passes {passed}; {change}"
    explain:
      text: >-
        The call has as many arguments as the function took in the last commit, or in the revision
        that the `since` setting names. Its parameters have changed since.
    examples:
      - input: &few |
          main.cu(2): error: too few arguments in function call
        files:
          main.cu: &biased |
            float scale(float v, float bias, float gain);
            float twice(float v) { return scale(v, 2); }
          'HEAD:main.cu': |
            float scale(float v, float gain);
            float twice(float v) { return scale(v, 2); }
        expect: "passes 2 arguments; since HEAD, 'scale' has the new parameter 'float bias'"
      - input: *few
        files:
          main.cu: *biased
          'HEAD:main.cu': |
            float scale(float v, float bias, float gain);
            float twice(float v) { return scale(v, 0, 2); }
        matches: false
