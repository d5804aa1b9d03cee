rules:
  - id: container.kubernetes.unknown-kind
    match:
      - 'no matches for kind \\?"\w+\\?" in (version|group)|the server doesn''t have a resource type "'
    title:
      en: The cluster does not know this kind of resource
      zh-Hans: 集群不认识这种资源
    causes:
      - text:
          en: The manifest's `apiVersion` was removed from this Kubernetes version, or is too new for it.
          zh-Hans: 清单里的 `apiVersion` 在当前 Kubernetes 版本中已被移除，或者还不支持。
        fix:
          en: Compare it with `kubectl api-resources`, and use a chart or manifest made for your version.
          zh-Hans: 对照 `kubectl api-resources` 的输出，换用适合当前版本的 chart 或清单。
      - text:
          en: It is a custom resource, and its CRD is not installed yet.
          zh-Hans: 这是自定义资源，对应的 CRD 还没有安装。
        fix:
          en: Install the CRDs or their operator first, then apply again.
          zh-Hans: 先安装 CRD 或对应的 operator，再重新部署。
        unless: {seen: ['in version .?"(extensions|apps|batch|policy|autoscaling|networking\.k8s\.io)/']}
    labels: [container]
    examples:
      match:
        - 'error: unable to recognize "ingress.yaml": no matches for kind "Ingress" in version "extensions/v1beta1"'
      no_match:
        - 'kind: Ingress'
      source: 'report: https://github.com/hasura/hasura-k8s-stack/issues/10'

  - id: container.kubernetes.forbidden
    match:
      - 'is forbidden: User \\*"[^"]+" cannot \w+ '
    explains: [network.http.forbidden]
    title:
      en: Kubernetes denied this account an action
      zh-Hans: Kubernetes 账号没有执行该操作的权限
    causes:
      - text:
          en: Its RBAC role lacks that verb or resource, often because the image is newer than the manifests.
          zh-Hans: RBAC 角色里缺少该操作或资源，常见于镜像比部署清单新。
        fix:
          en: Apply the manifests of the same release, or add that one permission to the role.
          zh-Hans: 使用同一版本的部署清单，或者给角色补上这一项权限。
      - text:
          en: The role is bound to another service account or namespace than the pod's.
          zh-Hans: 角色绑定的 ServiceAccount 或命名空间与 Pod 实际使用的不一致。
        fix:
          en: Compare the binding with the account in the message.
          zh-Hans: 对照报错里的账号检查 RoleBinding。
    labels: [container]
    examples:
      match:
        - 'Failed to list *v1.ConfigMap: configmaps is forbidden: User "system:serviceaccount:capi-system:default" cannot list resource "configmaps" in API group "" at the cluster scope'
      no_match:
        - 'serviceaccount/default created'
      source: 'report: https://github.com/kubernetes-sigs/cluster-api/issues/1600'

  - id: container.kubernetes.unbound-volume
    match:
      - 'pod has unbound (?:immediate )?PersistentVolumeClaims'
    role: warning
    confidence: medium
    title:
      en: The pod waits for a volume that nothing provides
      zh-Hans: Pod 在等待一个没人提供的存储卷
    causes:
      - text:
          en: The cluster has no default StorageClass, or its provisioner is not running.
          zh-Hans: 集群没有默认的 StorageClass，或者它的 provisioner 没有运行。
        fix:
          en: Check `kubectl get storageclass` and `kubectl describe pvc`, then name a class that exists in the chart's values.
          zh-Hans: 查看 `kubectl get storageclass` 和 `kubectl describe pvc`，在 chart 的 values 里指定一个存在的 StorageClass。
    labels: [container]
    examples:
      match:
        - |
          The install fails:
          Warning  FailedScheduling  4m36s  default-scheduler  0/3 nodes are available: 3 pod has unbound immediate PersistentVolumeClaims.
      no_match:
        - The pod has two PersistentVolumeClaims.
      source: 'report: https://github.com/apache/apisix-helm-chart/issues/346'
